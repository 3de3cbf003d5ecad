FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Packing installs the workspace and builds it.
RUN npm pack --pack-destination /tmp

FROM node:24-slim
COPY --from=build /tmp/riposte-table-*.tgz /tmp/
RUN npm install --global /tmp/riposte-table-*.tgz && rm /tmp/riposte-table-*.tgz && install -d -o node /data
USER node
ENV NODE_ENV=production DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["riposte"]
