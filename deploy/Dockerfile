# From the top of a clone: docker build -f deploy/Dockerfile -t sheepnights .
FROM python:3.11-slim AS build
COPY pyproject.toml README.md LICENSE /source/
COPY practice /source/practice
COPY sheepnights /source/sheepnights
COPY static /source/static
COPY templates /source/templates
RUN python -m venv /opt/sheepnights && /opt/sheepnights/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 sheepnights && install -d -o sheepnights -m 700 /data
COPY --from=build /opt/sheepnights /opt/sheepnights
ENV PATH=/opt/sheepnights/bin:$PATH SHEEPNIGHTS_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz', timeout=10)"]
ENTRYPOINT ["sheepnights"]
CMD ["serve", "--host", "0.0.0.0"]
