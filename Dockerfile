FROM node:26-slim AS build
WORKDIR /source
COPY . .
# Packing installs the workspace and builds it.
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/riposte /tmp/riposte-table-*.tgz

FROM node:26-slim
COPY --from=build /opt/riposte /opt/riposte
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production DATA_DIR=/data PATH=/opt/riposte/bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["riposte"]
