FROM debian:bookworm-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/dtom
ENV PATH=/opt/dtom/bin:$PATH PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1
# The image has no C compiler, so the interpreter runs as pure Python.
ENV HATCH_BUILD_NO_HOOKS=true

# The dependencies first, through a dtom with no code, in a layer that outlasts changes to the code.
WORKDIR /usr/src/dtom
COPY pyproject.toml constraints.txt ./
COPY install/slixmpp-arm install/slixmpp-arm
RUN touch README.md && pip install --constraint constraints.txt ".[postgres]"

COPY LICENSE README.md ./
COPY agents agents
COPY artifacts artifacts
COPY examples examples
COPY nlu nlu
COPY scenarios scenarios
COPY src src
RUN pip install --no-deps .

# The three images share this user id, so that the office can read the others' secrets.
RUN useradd --uid 10001 --create-home dtom \
    && install --directory --owner dtom --mode 700 /var/lib/dtom /secrets/xmpp /secrets/rasa \
    && mkdir /etc/dtom
COPY deploy/office/office.sh /opt/dtom/bin/
RUN chmod 755 /opt/dtom/bin/office.sh && ln --symbolic --force office.sh /opt/dtom/bin/dtom
USER 10001
# Not writable, so that a backup cannot land unseen beside the data.
WORKDIR /etc/dtom
CMD ["office.sh", "up", "/etc/dtom/office.yaml", "--port", "8000"]
