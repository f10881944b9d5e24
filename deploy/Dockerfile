# Installs the tarball that `npm run try-package` has tested and left in the clone. CI does not build this image.
FROM node:22-slim
COPY realms-table-*.tgz /tmp/realms.tgz
RUN npm install --global /tmp/realms.tgz \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data

USER node
VOLUME /data
EXPOSE 4993
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4993/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# --lan listens on the container's own interface. What is published decides who can reach it.
ENTRYPOINT ["realms", "serve", "--data", "/data", "--lan", "--no-host-link"]
