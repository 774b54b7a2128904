// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* Signing and verifying with no option: sizes, limits and wrong signatures. */
#include "harness.h"

static long private_key, public_key;
static struct blob msg, sig, out;

static void test_query(void)
{
	struct keyctl_pkey_query info = {};

	spx_expect(spx_query(private_key, "", &info), 0, "query");
	spx_expect(info.key_size, 256, "query: the public key's size in bits");
	spx_expect(info.max_sig_size, SIG_SIZE, "query: the signature's size");
	spx_expect(info.max_data_size, MAX_DATA, "query: the longest message");
}

/*
 * Some kernels, 7.3.4 among them, use max_sig_size in place of the length that
 * the caller gives; 7.3.8 does not. No key can then tell a short buffer.
 */
static bool keyctl_ignores_length(void)
{
	struct keyctl_pkey_params params = { .key_id = public_key };

	return spx_keyctl(KEYCTL_PKEY_VERIFY, (unsigned long)&params, (unsigned long)"",
			  0, 0) == -EFAULT;
}

static void test_short_buffers(void)
{
	static const size_t lengths[] = { 0, 1, 16, SIG_SIZE - 16, SIG_SIZE - 1 };
	size_t i;
	long ret;

	if (keyctl_ignores_length()) {
		spx_skip("short buffers", "this kernel's keyctl ignores their length");
		return;
	}
	/* The rest of the right signature follows in memory, and must not be read. */
	out = sig;
	for (i = 0; i < ARRAY_SIZE(lengths); i++) {
		out.len = lengths[i];
		spx_expect(spx_verify(public_key, "", &msg, &out), -EKEYREJECTED,
			   "signature cut to %zu bytes", out.len);
	}
	/* Newer kernels find this out themselves; older ones leave it to the key. */
	ret = spx_operate(KEYCTL_PKEY_SIGN, private_key, "", &msg, &out, SIG_SIZE - 1);
	spx_expect(ret, ret == -EINVAL ? -EINVAL : -EOVERFLOW, "no room for the signature");
}

static void test_wrong_signatures(void)
{
	/* R, FORS, the first WOTS+ signature, and the last authentication path */
	static const size_t offsets[] = { 0, 16, 3712, SIG_SIZE - 1 };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(offsets); i++) {
		out = sig;
		out.data[offsets[i]] ^= 1;
		spx_expect(spx_verify(public_key, "", &msg, &out), -EKEYREJECTED,
			   "signature changed at byte %zu", offsets[i]);
	}
	/* keyctl refuses what exceeds the query's sizes before it asks the key. */
	out = sig;
	out.len = SIG_SIZE + 1;
	spx_expect(spx_verify(public_key, "", &msg, &out), -EINVAL, "signature a byte too long");

	out = msg;
	out.data[0] ^= 1;
	spx_expect(spx_verify(public_key, "", &out, &sig), -EKEYREJECTED, "message changed");
	out = msg;
	out.len++;
	spx_expect(spx_verify(public_key, "", &out, &sig), -EKEYREJECTED, "message extended");
}

static void test_wrong_operations(void)
{
	static const struct blob empty;

	spx_expect(spx_sign(public_key, "", &msg, &out), -EINVAL, "signing with a public key");
	spx_expect(spx_operate(KEYCTL_PKEY_ENCRYPT, private_key, "", &empty, &out, 0),
		   -EOPNOTSUPP, "encrypting");
	spx_expect(spx_operate(KEYCTL_PKEY_DECRYPT, private_key, "", &empty, &out, 0),
		   -EOPNOTSUPP, "decrypting");
	/* Any data at all exceeds the query's sizes for these. */
	spx_expect(spx_operate(KEYCTL_PKEY_ENCRYPT, private_key, "", &msg, &out, msg.len),
		   -EINVAL, "encrypting data");
	spx_expect(spx_operate(KEYCTL_PKEY_DECRYPT, private_key, "", &msg, &out, msg.len),
		   -EINVAL, "decrypting data");
}

static void test_sizes(void)
{
	for (msg.len = 0; msg.len <= MAX_DATA; msg.len += MAX_DATA) {
		spx_expect(spx_sign(private_key, "", &msg, &sig), SIG_SIZE,
			   "signing %zu bytes", msg.len);
		spx_expect(spx_verify(public_key, "", &msg, &sig), 0,
			   "verifying %zu bytes", msg.len);
	}
	msg.len = MAX_DATA;
	msg.data[MAX_DATA - 1] ^= 1;
	spx_expect(spx_verify(public_key, "", &msg, &sig), -EKEYREJECTED, "the last byte counts");
	msg.len++;
	spx_expect(spx_sign(private_key, "", &msg, &out), -EINVAL, "signing too long a message");
	spx_expect(spx_verify(public_key, "", &msg, &sig), -EINVAL, "verifying too long a message");
}

void spx_test_signatures(void)
{
	private_key = spx_require(spx_add_text("private " SET " " PRIVATE), "a private key");
	public_key = spx_require(spx_add_text("public " SET " " PUBLIC), "a public key");
	spx_append_hex(&msg, OTHER);

	test_query();
	spx_expect(spx_sign(private_key, "", &msg, &sig), SIG_SIZE, "signing");
	spx_expect(spx_verify(public_key, "", &msg, &sig), 0, "verifying with the public key");
	spx_expect(spx_verify(private_key, "", &msg, &sig), 0, "verifying with the private key");
	spx_expect(spx_sign(private_key, "enc=raw", &msg, &out), SIG_SIZE, "signing with enc=raw");
	spx_expect(spx_verify(public_key, "", &msg, &out), 0, "enc=raw is the default");
	spx_expect(spx_same(&sig, &out), false, "signing is hedged");
	test_wrong_signatures();
	test_short_buffers();
	test_wrong_operations();
	test_sizes();
}
