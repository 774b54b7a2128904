// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <locale.h>
#include <openssl/crypto.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#include "harness.h"
#include "libfuzzer.h"

static unsigned long long accepted;
static bool in_step;
static jmp_buf step_exit;

void fuzz_fail(const char *file, int line, const char *condition)
{
	dprintf(STDERR_FILENO, "%s:%d: broken invariant: %s\n", file, line, condition);
	abort();
}

/* Unicode's Bidi_Control, then its line and paragraph separators. Not the product's table. */
static const wchar_t disruptive[] = {
	0x61c, 0x200e, 0x200f, 0x202a, 0x202b, 0x202c, 0x202d, 0x202e, 0x2066, 0x2067, 0x2068,
	0x2069, 0x2028, 0x2029, 0
};

bool is_harmless(struct spx_span text)
{
	while (text.len) {
		mbstate_t state = {};
		wchar_t c = *text.data;
		size_t len = c < 0x80 ? 1 : mbrtowc(&c, (const char *)text.data, text.len, &state);

		if (len > text.len || c < 0x20 || (c >= 0x7f && c <= 0x9f) || c > 0x10ffff ||
		    wcschr(disruptive, c))
			return false;
		spx_span_skip(&text, len);
	}
	return true;
}

typeof(exit) __real_exit, __wrap_exit;

void __wrap_exit(int status)
{
	if (!in_step)
		__real_exit(status);
	require(status);
	longjmp(step_exit, status);
}

static int catch_exit(int (*step)(const void *data), const void *data)
{
	/* spx_die() has only one status. */
	if (setjmp(step_exit))
		return 2;
	return step(data);
}

int run_step(int (*step)(const void *data), const void *data)
{
	static char said[65536];
	static FILE *terminal;
	FILE *out = stdout, *err = stderr;
	int status;
	long len;

	terminal = terminal ?: fmemopen(said, sizeof(said), "w");
	require(terminal);
	rewind(terminal);

	stdout = terminal;
	stderr = terminal;
	in_step = true;
	status = catch_exit(step, data);
	in_step = false;
	stdout = out;
	stderr = err;

	len = ftell(terminal);
	require(status >= 0 && status <= 2 && !len == !status);
	require(!len || said[len - 1] == '\n');
	require(!len || is_harmless((struct spx_span){ (const u8 *)said, len - 1 }));
	return status;
}

struct spx_span exact_copy(struct spx_span bytes)
{
	struct spx_bytes copy = {};

	spx_bytes_add(&copy, bytes.data, bytes.len);
	return spx_bytes_span(&copy);
}

const struct spx_signer *fixed_signer(void)
{
	static struct spx_signer signer = { .name = "key" };
	u8 raw[64];
	size_t i;

	if (signer.key)
		return &signer;
	for (i = 0; i < sizeof(raw); i++)
		raw[i] = i + 1;
	require(!spx_key_import_private(&signer.key, "slh-dsa-sha2-128f", raw, sizeof(raw), NULL));
	signer.params = signer.key->params;
	signer.public_key.data = signer.raw_public;
	signer.public_key.len = spx_key_copy_public(signer.key, signer.raw_public, sizeof(raw));
	return &signer;
}

const struct spx_trust *fixed_trust(void)
{
	static struct spx_trust trust;

	trust.keys = fixed_signer();
	return &trust;
}

/* A target that accepts nothing tests only the first check in its parser. */
static void report(void)
{
	fprintf(stderr, "stat::accepted_units: %llu\n", accepted);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	require(setlocale(LC_CTYPE, "C.UTF-8"));
	atexit(report);
	return 0;
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	input_file = (struct spx_span){ data, size };
	accepted += fuzz_one(input_file);
	/* As at the end of spxctl, and so a target need not free its buffers. */
	spx_bytes_free(&last_verified);
	spx_bytes_free_all();
	/* libcrypto's queue of errors would look like a leak, and each search for one is slow. */
	OPENSSL_thread_stop();
	return 0;
}
