// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Failed allocations while a key is added. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "faults.h"

static struct blob payload;
static long keyring = KEY_SPEC_SESSION_KEYRING;

long act_add(const struct sweep *s)
{
	return spx_result(syscall(SYS_add_key, "asymmetric", "", payload.data, payload.len,
				  keyring));
}

static bool drop(long key)
{
	return !spx_keyctl(KEYCTL_UNLINK, key, keyring, 0, 0);
}

static bool is_public(const struct sweep *s, long key)
{
	return !spx_verify(key, "enc=is:" SET ":" PUBLIC, &empty, &good_sig) & drop(key);
}

static bool is_private(const struct sweep *s, long key)
{
	return (spx_sign(key, "enc=deterministic", &empty, &sig) > 0 && spx_same(&sig, &good_sig)) &
	       drop(key);
}

static bool is_new(const struct sweep *s, long key)
{
	return (spx_sign(key, "", &empty, &sig) > 0 && !spx_verify(key, "", &empty, &sig)) &
	       drop(key);
}

/* Signing is slow, so most forms only have to load as this private key. */
bool can_sign(const struct sweep *s, long key)
{
	struct keyctl_pkey_query info;

	return (!spx_query(key, "", &info) && info.supported_ops & KEYCTL_SUPPORTS_SIGN) &
	       is_public(s, key);
}

void start_payload(const char *text, const char *hex)
{
	payload.len = 0;
	spx_append_text(&payload, text);
	spx_append_hex(&payload, hex);
}

static void start_pem(const char *label, const char *hex)
{
	static struct blob der;

	der.len = 0;
	spx_append_hex(&der, hex);
	payload.len = 0;
	spx_append_pem(&payload, label, &der, "\n");
}

void sweep_proxy(void)
{
	start_payload("private " SET " " PRIVATE, "");
	setpriority(PRIO_PROCESS, 0, 1);
	SWEEP("add: in a niced caller", act_add, can_sign);
	SWEEP("add: in its proxy", act_add, can_sign, .in_workers = true);
	setpriority(PRIO_PROCESS, 0, 0);
}

void sweep_keys(void)
{
	start_payload("private " SET " " PRIVATE, "");
	SWEEP("add: private, as text", act_add, is_private);
	start_payload("private " SET " " OTHER SK_PRF PUBLIC, "");
	SWEEP("add: a damaged key", act_add, .refusal = -EKEYREJECTED);
	start_payload("public " SET " " PUBLIC, "");
	SWEEP("add: public, as text", act_add, is_public);
	start_payload("new " SET, "");
	SWEEP("add: new", act_add, is_new);
	start_payload("", PKCS8);
	SWEEP("add: PKCS#8", act_add, can_sign);
	start_payload("der\n", PKCS8_V2 PUBLIC);
	SWEEP("add: PKCS#8 version 2, behind the prefix", act_add, can_sign);
	start_pem("PRIVATE KEY", PKCS8);
	SWEEP("add: PKCS#8, as PEM", act_add, can_sign);
	start_payload("", SPKI);
	SWEEP("add: SubjectPublicKeyInfo", act_add, is_public);
	start_pem("PUBLIC KEY", SPKI);
	SWEEP("add: SubjectPublicKeyInfo, as PEM", act_add, is_public);
}

static void sweep_restricted_keyring(const struct blob *root, const struct blob *leaf)
{
	char restriction[64];
	long trusted;

	start_payload("der\n", "");
	spx_append(&payload, root->data, root->len);
	trusted = spx_require(act_add(NULL), "a root certificate");
	keyring = spx_require(spx_result(syscall(SYS_add_key, "keyring", "restricted", NULL, 0,
						 KEY_SPEC_SESSION_KEYRING)), "a keyring");
	snprintf(restriction, sizeof(restriction), "key_or_keyring:%ld", trusted);
	spx_require(spx_keyctl(KEYCTL_RESTRICT_KEYRING, keyring, (unsigned long)"asymmetric",
			       (unsigned long)restriction, 0), "restricting it");

	start_payload("der\n", "");
	spx_append(&payload, leaf->data, leaf->len);
	SWEEP("add: a certificate, to a restricted keyring", act_add, is_public);
	payload.data[payload.len - 1] ^= 1;
	SWEEP("add: a forged one, to it", act_add, .refusal = -EKEYREJECTED);
	keyring = KEY_SPEC_SESSION_KEYRING;
}

void sweep_certificates(void)
{
	static struct blob root, leaf;

	spx_append_certificate(&root, &(struct certificate){ "root", "root", private_key });
	spx_append_certificate(&leaf, &(struct certificate){ "leaf", "root", private_key });

	payload.len = 0;
	spx_append_pem(&payload, "CERTIFICATE", &root, "\n");
	SWEEP("add: a self-signed certificate, as PEM", act_add, is_public);
	start_payload("der\n", PKCS8);
	spx_append(&payload, root.data, root.len);
	SWEEP("add: a key and its certificate", act_add, can_sign);
	payload.data[payload.len - 1] ^= 1;
	SWEEP("add: a wrong self-signature", act_add, .refusal = -EKEYREJECTED);
	start_pem("PRIVATE KEY", PKCS8);
	spx_append_pem(&payload, "CERTIFICATE", &leaf, "\n");
	spx_append_pem(&payload, "CERTIFICATE", &leaf, "\n");
	SWEEP("add: a key and two certificates, as PEM", act_add, can_sign);
	sweep_restricted_keyring(&root, &leaf);
}

/* The self-test has had its sweep. */
void sweep_masking(void)
{
	spx_require(spx_load(PLANTED, "tune=0 masking=1 plant=no-selftest"),
		    PLANTED);
	start_payload("private slh-dsa-shake-128f " OTHER SK_PRF PUBLIC, "");
	SWEEP("add: a masked key, damaged", act_add, .refusal = -EKEYREJECTED);
	spx_unload(PLANTED);
}
