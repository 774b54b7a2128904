// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "harness.h"

#define UNWRITTEN	0xa5

void spx_append(struct blob *blob, const void *data, size_t len)
{
	spx_require(len <= sizeof(blob->data) - blob->len ? 0 : -E2BIG, "test data");
	memcpy(blob->data + blob->len, data, len);
	blob->len += len;
}

/* Blanks may set the fields apart. */
void spx_append_hex(struct blob *blob, const char *hex)
{
	unsigned char byte;
	int used;

	for (; sscanf(hex, "%2hhx%n", &byte, &used) == 1; hex += used)
		spx_append(blob, &byte, 1);
}

bool spx_same(const struct blob *a, const struct blob *b)
{
	return a->len == b->len && !memcmp(a->data, b->data, a->len);
}

long spx_keyctl(int op, unsigned long a, unsigned long b, unsigned long c, unsigned long d)
{
	long ret = syscall(SYS_keyctl, op, a, b, c, d);

	return ret < 0 ? -errno : ret;
}

/* Each key gets a name of its own, or it would displace the last one. */
long spx_add(const void *payload, size_t len)
{
	static unsigned int count;
	char name[32];
	long ret;

	snprintf(name, sizeof(name), "selftest-%u", count++);
	ret = syscall(SYS_add_key, "asymmetric", name, payload, len, KEY_SPEC_SESSION_KEYRING);
	return ret < 0 ? -errno : ret;
}

long spx_add_text(const char *payload)
{
	return spx_add(payload, strlen(payload));
}

long spx_query(long key, const char *info, struct keyctl_pkey_query *result)
{
	struct keyctl_pkey_query unused;

	return spx_keyctl(KEYCTL_PKEY_QUERY, key, 0, (unsigned long)info,
			  (unsigned long)(result ?: &unused));
}

/* Every call also checks that nothing is written but the result, if any. */
long spx_operate(int op, long key, const char *info, const struct blob *in,
		 struct blob *out, size_t room)
{
	struct keyctl_pkey_params params = { .key_id = key, .in_len = in->len, .out_len = room };
	size_t i;
	long ret;

	memset(out->data, UNWRITTEN, sizeof(out->data));
	ret = spx_keyctl(op, (unsigned long)&params, (unsigned long)info,
			 (unsigned long)in->data, (unsigned long)out->data);
	out->len = ret < 0 ? 0 : ret;
	for (i = out->len; i < sizeof(out->data); i++) {
		if (out->data[i] != UNWRITTEN) {
			spx_expect(out->data[i], UNWRITTEN, "stray output at byte %zu", i);
			break;
		}
	}
	return ret;
}

long spx_sign(long key, const char *info, const struct blob *msg, struct blob *sig)
{
	return spx_operate(KEYCTL_PKEY_SIGN, key, info, msg, sig, SIG_SIZE);
}

long spx_verify(long key, const char *info, const struct blob *msg, const struct blob *sig)
{
	struct keyctl_pkey_params params = {
		.key_id = key, .in_len = msg->len, .in2_len = sig->len,
	};

	return spx_keyctl(KEYCTL_PKEY_VERIFY, (unsigned long)&params, (unsigned long)info,
			  (unsigned long)msg->data, (unsigned long)sig->data);
}

void spx_begin(void)
{
	spx_tap_begin();
	spx_require(spx_keyctl(KEYCTL_JOIN_SESSION_KEYRING, 0, 0, 0, 0), "a session keyring");
}
