// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* selftest: the loaded module, through the keyring, on a kernel with no KUnit. */
#include <errno.h>
#include <linux/err.h>
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "encode.h"
#include "hash.h"
#include "keyfile.h"
#include "keyring.h"
#include "progress.h"
#include "report.h"
#include "sphincsplus/hash/backend.h"

#define MESSAGE		SPX_LITERAL("abc")
#define OTHER_MESSAGE	SPX_LITERAL("abd")

/*
 * From OpenSSL 3.5. The seeds are the bytes 0 to 3n - 1 (genpkey -pkeyopt hexseed:).
 * @signature is the SHA-256 of the deterministic pure signature of MESSAGE.
 */
static const struct answer {
	const char *name, *root, *signature;
} answers[] = {
	{ "slh-dsa-sha2-128s",
	  "990ce6298792b128846a8e4a3a68954c",
	  "2298d75c43b71cecf2477f10c7965c9be945e9b79b7edfa988b4ba71d4135bae" },
	{ "slh-dsa-sha2-128f",
	  "3b56e816847f000386aeec2e2bb9e1b5",
	  "7c4622720e758897ec5f2089049bb5e5d98fc2e88bfdacf4fad3a1e20f80d5f8" },
	{ "slh-dsa-sha2-192s",
	  "b6f282ce116ff59bce2d9fc4a67c6031dabdce326c34f541",
	  "ed4857e6246ed2e015427b311d425bec6f717d0d0903e772bcb3e398e4be51e7" },
	{ "slh-dsa-sha2-192f",
	  "9236ccebbb3a90ac2452dd89de49dab1340ec02419a2870e",
	  "61e8fbd5d63729609c76ddba9786673995d71846fefd93e4221fe620ed0d0574" },
	{ "slh-dsa-sha2-256s",
	  "da7163e601352515bc0f06f9f4f44be71a5a65ee9dca5575cf4a7b6d4a87d6e2",
	  "92b7bc7df0425035d8c9898130da846d34af62dae85d017461d26118c5bd5665" },
	{ "slh-dsa-sha2-256f",
	  "42cffe64ddbd6731063752684df77c8b58c225dc6b491208916b654ea1393176",
	  "95af7cab7991d80101be2e55871758d9e7cf68849be2989ba21b1f313a3be46b" },
	{ "slh-dsa-shake-128s",
	  "89fd81fdbb5b94129b14761bdc6bf682",
	  "40cb225858deb428310c9b00257031bf5852cee5228db53a9d3a696861775f84" },
	{ "slh-dsa-shake-128f",
	  "a90e4715b9a925c332801767fd786371",
	  "bb095008ae794ef660c4189f9fef4ec0613c61646b426d550200949cd8e3d8a5" },
	{ "slh-dsa-shake-192s",
	  "eb247f955d8eca24a5860536c56b2c4d1e8d8e835eb27d2d",
	  "cfe3a23272bb5f00d3fd1061e399fc3fe0c28679dc2777f71be642253f94b79f" },
	{ "slh-dsa-shake-192f",
	  "3f01b06bebed020a459696868d115fe8507ded8dc08e825d",
	  "34143317940905bf9a1f9d30fde47707f0c2b85a8aa01c5dfcf5ec28d716e294" },
	{ "slh-dsa-shake-256s",
	  "27ea444dbc8ca9c169fd484b9e977eb77a4f233550757e025cf180ede7e8839f",
	  "27c73d485fef098216b07d261f7ec0f7de0138d5315f57a46757bb6484e9e5c3" },
	{ "slh-dsa-shake-256f",
	  "818d7e76beef979b5bbf9161fdefa21bd0fe0bfe19157a5711a8de8a8f6878e6",
	  "ec4d1f66beaeae970f8401b275129cc276136bdd6be6944d5bb9e318eb55b935" },
};

/* Each test returns NULL, or what went wrong. */
static const char *failure(const char *step, int err)
{
	static char text[200];

	snprintf(text, sizeof(text), "%s: %s", step, spx_keyring_error(err));
	return text;
}

/* The process keyring ends with us, so nothing is left behind. */
static int add(struct spx_keyring_key *key, const struct spx_bytes *payload)
{
	key_serial_t serial = add_key("asymmetric", "spxctl selftest", payload->data, payload->len,
				      KEY_SPEC_PROCESS_KEYRING);

	return serial < 0 ? -errno : spx_keyring_identify(key, serial);
}

static int sign(const struct spx_keyring_key *key, const struct spx_options *options,
		struct spx_span data, struct spx_bytes *sig)
{
	spx_bytes_room(sig, spx_sig_size(key->params));
	sig->len = spx_sig_size(key->params);
	return spx_keyring_sign(key, options, data, sig->data);
}

static const char *test_verify(const struct spx_keyring_key *key, struct spx_bytes *sig)
{
	struct spx_options plain = {};
	int err = spx_keyring_verify(key, &plain, MESSAGE, spx_bytes_span(sig));

	if (err)
		return failure("verifying", err);
	if (spx_keyring_verify(key, &plain, OTHER_MESSAGE, spx_bytes_span(sig)) != -EKEYREJECTED)
		return "another message is not rejected";
	sig->data[sig->len - 1] ^= 1;
	if (spx_keyring_verify(key, &plain, MESSAGE, spx_bytes_span(sig)) != -EKEYREJECTED)
		return "an altered signature is not rejected";
	return NULL;
}

static const char *test_answer(const struct answer *answer)
{
	const struct spx_params *p = spx_params_find(answer->name, strlen(answer->name));
	struct spx_options options = { .flags = SPX_DETERMINISTIC };
	struct spx_bytes payload = {}, sig = {}, hex = {};
	u8 digest[SPX_MAX_DIGEST_SIZE], byte;
	struct spx_keyring_key key;
	struct spx_span hash;
	int err;

	spx_bytes_add_text(&payload, "private ");
	spx_bytes_add_text(&payload, p->name);
	spx_bytes_add_text(&payload, " ");
	for (byte = 0; byte < spx_key_size(p, SPX_KEY_SEEDS); byte++)
		spx_bytes_add_hex(&payload, &byte, 1);
	spx_bytes_add_text(&payload, answer->root);

	/* The kernel computes the root again, and so this tests key generation too. */
	err = add(&key, &payload);
	if (err)
		return failure("loading the key", err);
	err = sign(&key, &options, MESSAGE, &sig);
	if (err < 0)
		return failure("signing", err);
	hash = spx_hash_span(spx_prehash_find("sha256"), spx_bytes_span(&sig), digest);
	spx_bytes_add_hex(&hex, hash.data, hash.len);
	if (strcmp(spx_bytes_text(&hex), answer->signature))
		return "the signature is not the known answer";
	return test_verify(&key, &sig);
}

/* Portable C in this process shares no hash kernel with the module. */
static bool verifies_here(const struct spx_keyring_key *key, const struct spx_options *options,
			  struct spx_span data, struct spx_span sig)
{
	struct spx_setup setup = { .backends = &spx_generic_backends };
	struct spx_key *copy = spx_key_create(key->params, SPX_KEY_PUBLIC, key->public_key,
					      spx_key_size(key->params, SPX_KEY_PUBLIC), &setup);
	bool good = !IS_ERR(copy) &&
		    !spx_verify(copy, options, data.data, data.len, sig.data, sig.len);

	spx_key_free(copy);
	return good;
}

static const char *test_new_key(const struct spx_params *p)
{
	struct spx_bytes payload = {}, sigs[2] = {};
	struct spx_options options = SPX_OPTIONS_INIT;
	struct spx_span data = MESSAGE;
	u8 room[SPX_MAX_DIGEST_SIZE];
	struct spx_keyring_key key;
	unsigned int i;
	int err;

	if (!p->bare_message) {
		options = (struct spx_options){ options.size, data.data, data.len, p->prehash,
						.flags = SPX_IS_DIGEST };
		data = spx_hash_span(spx_prehash_find(p->prehash), MESSAGE, room);
	}
	spx_put_key(&payload, (struct spx_algorithm){ p }, SPX_KEY_NEW, NULL);
	err = add(&key, &payload);
	if (err)
		return failure("making the key", err);

	for (i = 0; i < ARRAY_SIZE(sigs); i++) {
		err = sign(&key, &options, data, &sigs[i]);
		if (err < 0)
			return failure("signing", err);
		if (!verifies_here(&key, &options, data, spx_bytes_span(&sigs[i])))
			return "its signature does not verify outside the kernel";
	}
	if (p->scheme != &spx_sphincs256_scheme &&
	    spx_span_equal(spx_bytes_span(&sigs[0]), spx_bytes_span(&sigs[1])))
		return "two hedged signatures are the same";
	return NULL;
}

static unsigned int results, failures;

static void report(const char *name, const char *test, const char *why)
{
	failures += !!why;
	spx_say("%sok %u %s, %s%s%s", why ? "not " : "", ++results, name, test, why ? ": " : "",
		why ?: "");
}

/* Returns whether to run the test. */
static bool begin(const char *name, const char *test, bool offered, bool wanted)
{
	if (offered && wanted)
		spx_progress_begin(name, 0);
	else
		spx_say("ok %u %s, %s # SKIP %s", ++results, name, test,
			offered ? "slow: pass --full" : "needs legacy_schemes=1");
	return offered && wanted;
}

int spx_run_selftest(const struct spx_args *args)
{
	const struct spx_params *p;
	const char *name;
	unsigned int i;

	if (!spx_module_is_loaded())
		spx_die("the module is not loaded: load it, or see spxctl info");

	spx_say("TAP version 13");
	for (i = 0; i < ARRAY_SIZE(answers); i++) {
		name = answers[i].name;
		if (begin(name, "known answer", true, args->full || name[strlen(name) - 1] == 'f'))
			report(name, "known answer", test_answer(&answers[i]));
	}
	for (i = 0; i < SPX_ALL_SETS; i++) {
		p = &spx_sets[i];
		if ((strstr(p->name, "-128f") || i >= SPX_SLH_SETS) &&
		    begin(p->name, "new key", spx_module_offers(p), args->full || p->oid))
			report(p->name, "new key", test_new_key(p));
	}
	spx_say("1..%u", results);
	if (failures)
		spx_die("%u failed: do not rely on this module; dmesg may say more", failures);
	return SPX_DONE;
}
