// Shows “it is your turn” while the page is closed. It caches nothing.

self.addEventListener("push", (event) => {
  const { title, text, path } = event.data.json();
  // One notice a table: a newer one takes the place of the last.
  event.waitUntil(
    self.registration.showNotification(title, { body: text, tag: path, renotify: true, icon: "/icon-192.png" }),
  );
});

self.addEventListener("notificationclick", (event) => {
  const path = event.notification.tag;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((windows) => {
      const table = windows.find(({ url }) => new URL(url).pathname.startsWith(path));
      return table ? table.focus() : self.clients.openWindow(path);
    }),
  );
});
