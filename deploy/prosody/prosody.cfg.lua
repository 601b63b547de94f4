-- Prosody for a dtom office. prosody.sh sets the environment.

data_path = ENV_PROSODY_DATA
pidfile = ENV_PROSODY_DATA .. "/prosody.pid"
certificates = ENV_PROSODY_DATA .. "/certs"
plugin_paths = { ENV_PROSODY_HOME }
run_as_root = true -- for tests on a machine with no other user; the image's user is not root

interfaces = { ENV_PROSODY_INTERFACE }
c2s_ports = { ENV_DTOM_XMPP_PORT }
c2s_require_encryption = true
ssl = {
	key = ENV_PROSODY_DATA .. "/certs/server.key";
	certificate = ENV_PROSODY_DATA .. "/certs/server.crt";
}
-- The default collects garbage almost without pause, to save memory.
gc = { mode = "incremental"; threshold = 200; speed = 200 }
network_settings = { tcp_backlog = 512; nagle = false }

modules_enabled = { "disco", "limits", "ping", "roster", "saslauth", "tls" }
-- No federation. No offline store, which would put chat text and reports on this disk.
modules_disabled = { "offline", "s2s", "s2s_auth_certs" }
allow_registration = false

-- People and outside agents are held to this rate; mod_auth_dtom lifts it for the office's agents.
limits = { c2s = { rate = "30kb/s"; burst = "10s" } }

-- At "info" the log would name whoever signs in.
log = { { levels = { min = "warn" }; to = "console" } }

VirtualHost(ENV_DTOM_XMPP_DOMAIN)
	authentication = "dtom"
	dtom_secret_file = ENV_DTOM_XMPP_SECRET_FILE

VirtualHost(ENV_DTOM_PEOPLE_DOMAIN)
	authentication = "internal_hashed"
