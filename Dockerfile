# UNTRIED: this has never been built. See docs/operator/production.md.

# The full image has a compiler, in case SQLite's binary cannot be downloaded.
FROM node:26-trixie AS build
WORKDIR /opt/sobat
COPY . .
RUN npm run build && npm prune --omit=dev

FROM node:26-trixie-slim
COPY --from=build /opt/sobat/package.json /opt/sobat/
COPY --from=build /opt/sobat/node_modules /opt/sobat/node_modules
COPY --from=build /opt/sobat/dist /opt/sobat/dist
RUN ln -s /opt/sobat/dist/api/sobat.js /usr/local/bin/sobat \
  && install -d -o node -g node -m 700 /var/lib/sobat

USER node
WORKDIR /var/lib/sobat
VOLUME /var/lib/sobat
ENV HOST=0.0.0.0 PORT=3000
EXPOSE 3000
HEALTHCHECK --start-period=5m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["sobat"]
CMD ["serve"]
