FROM python:3.11-slim AS build
RUN python -m venv /opt/wordgames
WORKDIR /source
# The dependencies come first, so that a change of source does not install them again.
COPY requirements.txt ./
RUN /opt/wordgames/bin/pip install --no-cache-dir --require-hashes -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
COPY migrations migrations
COPY dictionaries dictionaries
RUN /opt/wordgames/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home --home-dir /data wordgames
COPY --from=build /opt/wordgames /opt/wordgames
ENV PATH=/opt/wordgames/bin:$PATH HTTP_HOST=0.0.0.0 HTTP_PORT=8080
# Tells `wordgames backup` that only a named volume or a folder of the host will keep its file.
ENV WORDGAMES_IMAGE=1
USER 10001
# Without DATABASE_URL the SQLite file is here, and it must outlive the container.
VOLUME /data
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['HTTP_PORT'] or 8080)); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["wordgames", "run"]
