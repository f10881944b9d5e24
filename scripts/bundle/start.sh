#!/bin/sh
# Starts Realms with the Node that came with it.
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac

# A Linux file manager runs this with no window, and then nothing could stop the server.
if [ $# -eq 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$REALMS_IN_WINDOW" ]; then
  export REALMS_IN_WINDOW=1
  for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$(cd "$here" && pwd)/${0##*/}"
  done
fi

[ -t 0 ] || exec "$here/app/node" "$here/app/dist/cli/main.js" serve "$@"
"$here/app/node" "$here/app/dist/cli/main.js" serve "$@" && exit
status=$?
# Or else the window would close before its words were read.
printf 'Press Enter to close. '
read -r _
exit $status
