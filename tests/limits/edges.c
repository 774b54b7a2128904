// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* At each limit on size, and just past it. */
#include <sys/klog.h>

#include "limits.h"

/* A refusal costs less than this, which is a twentieth of one verification. */
#define QUICK		200000
#define MAX_TBS		32768
#define READ_AND_CLEAR	4

static bool logged(const char *text)
{
	static char log[64 * KIB];

	log[spx_require(spx_result(klogctl(READ_AND_CLEAR, log, sizeof(log) - 1)), "the log")] = 0;
	return strstr(log, text);
}

void expect_refusal(long (*action)(size_t), size_t size, long error, const char *name)
{
	long start = instructions(), ret = action(size), cost = instructions() - start;

	spx_expect(ret, error, "refused: %s", name);
	spx_expect(cost < QUICK, true, "and quickly: %ld instructions", cost);
}

void test_edges(void)
{
	set_context(255);
	spx_expect(sign(MAX_DATA), SIG_SIZE, "the longest message and context are signed");
	spx_expect(verify(MAX_DATA), 0, "and verified");
	expect_refusal(sign, MAX_DATA + 1, -EINVAL, "signing a byte more");
	expect_refusal(verify, MAX_DATA + 1, -EINVAL, "verifying a byte more");
	expect_refusal(sign, 4095 * MIB, -EINVAL, "signing 4 GiB");
	expect_refusal(verify_signature_of, 4095 * MIB, -EINVAL, "a signature of 4 GiB");
	set_context(256);
	expect_refusal(sign, 0, -EINVAL, "a byte more of context");
	set_context(4000);
	expect_refusal(sign, 0, -EINVAL, "options of two pages");
	set_context(0);

	spx_expect(add(key_and_text(MAX_DATA)), 0, "the longest payload loads");
	expect_refusal(add, key_and_text(MAX_DATA + 1), -EMSGSIZE, "a byte more of payload");
	expect_refusal(add, MIB, -EINVAL, "a payload of 1 MiB");
	spx_expect(add(with_tbs_of(MAX_TBS)), 0, "the largest certificate loads");
	expect_refusal(add, with_tbs_of(MAX_TBS + 1), -EBADMSG, "a byte more of certificate");
	spx_expect(logged("the certificate is too large"), true, "and the log says why");
	expect_refusal(add, nothing_but_nesting(64000), -EBADMSG, "DER that nests 16,000 deep");
	spx_expect(logged("key refused: not an SLH-DSA key"), true, "and the log says why");
}
