// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Failed allocations while signing, verifying and hashing. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "faults.h"

static struct blob digest, good_digest;
static int sig_driver;

long act_sign(const struct sweep *s)
{
	return spx_sign(private_key, "enc=deterministic", &empty, &sig);
}

bool is_signature(const struct sweep *s, long len)
{
	return spx_same(&sig, &good_sig);
}

long act_verify(const struct sweep *s)
{
	return spx_verify(private_key, "", &empty, s->data);
}

static long act_driver_sign(const struct sweep *s)
{
	return spx_result(pread(sig_driver, sig.data, SIG_SIZE, 0));
}

bool verifies(const struct sweep *s, long len)
{
	sig.len = len;
	return !spx_verify(private_key, "", &empty, &sig);
}

static long act_driver_verify(const struct sweep *s)
{
	return spx_result(pwrite(sig_driver, ((const struct blob *)s->data)->data, SIG_SIZE, 0));
}

void sweep_signatures(void)
{
	SWEEP("sign", act_sign, is_signature);
	SWEEP("sign: in the helpers", act_sign, is_signature, .in_workers = true,
	      .may_allocate_nothing = true);
	set_parameter(REAL, "verify_after_sign", "1");
	SWEEP("sign: with verify_after_sign", act_sign, is_signature);
	set_parameter(REAL, "verify_after_sign", "0");
	set_parameter(REAL, "sign_twice", "1");
	SWEEP("sign: with sign_twice", act_sign, is_signature);
	set_parameter(REAL, "sign_twice", "0");
	SWEEP("verify", act_verify, .data = &good_sig);
	SWEEP("verify: a wrong signature", act_verify, NULL, &bad_sig, -EKEYREJECTED);

	spx_require(spx_load("spx_sig_user", "key=" PRIVATE), "spx_sig_user");
	sig_driver = spx_require(spx_result(open("/sys/kernel/debug/spx-sig", O_RDWR)), "spx-sig");
	SWEEP("crypto API: sign", act_driver_sign, verifies);
	SWEEP("crypto API: verify", act_driver_verify, .data = &good_sig);
	SWEEP("crypto API: a wrong signature", act_driver_verify, NULL, &bad_sig, -EKEYREJECTED);
	close(sig_driver);
	spx_unload("spx_sig_user");
}

static long act_hash(const struct sweep *s)
{
	return spx_hash(s->data, &good_sig, &digest);
}

static bool is_digest(const struct sweep *s, long len)
{
	return spx_same(&digest, &good_digest);
}

void sweep_hashes(void)
{
	static const char *const names[][2] = {
		{ "sha256-generic", "sha256-spx-mb" },
		{ "sha3-256-generic", "sha3-256-spx-mb" },
	};
	char name[64];
	size_t i;

	for (i = 0; i < ARRAY_SIZE(names); i++) {
		spx_require(spx_hash(names[i][0], &good_sig, &good_digest), names[i][0]);
		SWEEP(names[i][1], act_hash, is_digest, names[i][1], .any_error = true);
		snprintf(name, sizeof(name), "%s: in the worker", names[i][1]);
		SWEEP(name, act_hash, is_digest, names[i][1], .in_workers = true,
		      .may_allocate_nothing = true);
	}
}
