-- Accounts for dtom's agents. The password of each is HMAC-SHA256(secret, account), so an
-- agent needs no registration, and only a holder of the secret can sign in at this domain.

local hashes = require "util.hashes";
local new_sasl = require "util.sasl".new;

local file = assert(io.open(module:get_option_string("dtom_secret_file")));
local secret = file:read("*a"):match("^%s*(.-)%s*$");
file:close();
assert(#secret >= 16, "the agents' secret is too short");

local provider = {};

function provider.test_password(account, password)
	return hashes.equals(password, hashes.hmac_sha256(secret, account, true));
end

function provider.user_exists()
	return true;
end

function provider.get_sasl_handler()
	return new_sasl(module.host, {
		plain_test = function(_, account, password)
			return provider.test_password(account, password), true;
		end;
	});
end

local function refuse()
	return nil, "Agents' accounts come from the secret.";
end
provider.create_user, provider.set_password, provider.delete_user = refuse, refuse, refuse;

-- The rate limit is for outsiders.
module:hook("authentication-success", function(event)
	event.session.conn:setlimit(0);
end);

module:provides("auth", provider);
