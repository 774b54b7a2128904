/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Enough of KUnit to run the portable suites in a process; see runner.c. */
#ifndef _SHIM_KUNIT_H
#define _SHIM_KUNIT_H

#include <linux/err.h>
#include <linux/kernel.h>
#include <linux/string.h>

struct kunit;

struct kunit_case {
	void (*run)(struct kunit *test);
	const char *name;
	bool slow;
};

struct kunit_suite {
	const char *name;
	struct kunit_case *test_cases;
	struct kunit_suite *next;
};

void kunit_register(struct kunit_suite *suite);
int kunit_add_action_or_reset(struct kunit *test, void (*action)(void *), void *data);
__printf(2, 3) void kunit_info(struct kunit *test, const char *format, ...);
void kunit_skip(struct kunit *test, const char *why);
__printf(5, 6) void kunit_fail(struct kunit *test, bool fatal, const char *file, int line,
			       const char *format, ...);

/* Kernel functions that only the suites use. */
static inline int fls(unsigned int x)
{
	return x ? 32 - __builtin_clz(x) : 0;
}

static inline void bin2hex(char *hex, const u8 *bytes, size_t len)
{
	for (; len; len--, bytes++) {
		*hex++ = "0123456789abcdef"[*bytes >> 4];
		*hex++ = "0123456789abcdef"[*bytes & 15];
	}
}

static inline const void *memchr_inv(const u8 *bytes, int value, size_t len)
{
	for (; len; len--, bytes++)
		if (*bytes != value)
			return bytes;
	return NULL;
}

#define KUNIT_CASE(fn)		{ fn, #fn }
#define KUNIT_CASE_SLOW(fn)	{ fn, #fn, true }

#define kunit_test_suite(suite)							\
	static void __attribute__((__constructor__)) register_##suite(void)	\
	{									\
		kunit_register(&(suite));					\
	}									\
	extern int kunit_unused

#define KUNIT_DEFINE_ACTION_WRAPPER(wrapper, fn, type)				\
	static void wrapper(void *data)						\
	{									\
		fn((type)data);							\
	}									\
	extern int kunit_unused

#define KUNIT_CHECK(test, fatal, holds, ...) \
	((holds) ? (void)0 : kunit_fail(test, fatal, __FILE__, __LINE__, __VA_ARGS__))

#define KUNIT_COMPARE(test, fatal, a, op, b) ({					\
	long long left = (a), right = (b);					\
										\
	KUNIT_CHECK(test, fatal, left op right, "%s is %lld, and %s is %lld",	\
		    #a, left, #b, right);					\
})

#define KUNIT_EXPECT_TRUE_MSG(t, c, ...)	KUNIT_CHECK(t, false, c, __VA_ARGS__)
#define KUNIT_ASSERT_TRUE_MSG(t, c, ...)	KUNIT_CHECK(t, true, c, __VA_ARGS__)
#define KUNIT_EXPECT_FALSE_MSG(t, c, ...)	KUNIT_CHECK(t, false, !(c), __VA_ARGS__)
#define KUNIT_EXPECT_EQ_MSG(t, a, b, ...)	KUNIT_CHECK(t, false, (a) == (b), __VA_ARGS__)
#define KUNIT_ASSERT_EQ_MSG(t, a, b, ...)	KUNIT_CHECK(t, true, (a) == (b), __VA_ARGS__)
#define KUNIT_EXPECT_TRUE(t, c)			KUNIT_CHECK(t, false, c, "not so: %s", #c)
#define KUNIT_ASSERT_TRUE(t, c)			KUNIT_CHECK(t, true, c, "not so: %s", #c)
#define KUNIT_EXPECT_FALSE(t, c)		KUNIT_EXPECT_TRUE(t, !(c))
#define KUNIT_EXPECT_EQ(t, a, b)		KUNIT_COMPARE(t, false, a, ==, b)
#define KUNIT_ASSERT_EQ(t, a, b)		KUNIT_COMPARE(t, true, a, ==, b)
#define KUNIT_EXPECT_NE(t, a, b)		KUNIT_COMPARE(t, false, a, !=, b)
#define KUNIT_EXPECT_LT(t, a, b)		KUNIT_COMPARE(t, false, a, <, b)
#define KUNIT_EXPECT_GT(t, a, b)		KUNIT_COMPARE(t, false, a, >, b)
#define KUNIT_EXPECT_LE(t, a, b)		KUNIT_COMPARE(t, false, a, <=, b)
#define KUNIT_EXPECT_GE(t, a, b)		KUNIT_COMPARE(t, false, a, >=, b)
#define KUNIT_EXPECT_PTR_EQ(t, a, b)		KUNIT_EXPECT_TRUE(t, (a) == (b))
#define KUNIT_EXPECT_NULL(t, p)			KUNIT_EXPECT_TRUE(t, !(p))
#define KUNIT_EXPECT_NOT_NULL(t, p)		KUNIT_EXPECT_TRUE(t, !!(p))
#define KUNIT_ASSERT_NOT_NULL(t, p)		KUNIT_ASSERT_TRUE(t, !!(p))
#define KUNIT_ASSERT_NOT_ERR_OR_NULL(t, p)	KUNIT_ASSERT_TRUE(t, !IS_ERR_OR_NULL(p))
#define KUNIT_EXPECT_STREQ(t, a, b)		KUNIT_EXPECT_TRUE(t, !strcmp(a, b))
#define KUNIT_EXPECT_MEMEQ(t, a, b, n)		KUNIT_EXPECT_TRUE(t, !memcmp(a, b, n))
#define KUNIT_ASSERT_MEMEQ(t, a, b, n)		KUNIT_ASSERT_TRUE(t, !memcmp(a, b, n))
#define KUNIT_EXPECT_MEMEQ_MSG(t, a, b, n, ...)	KUNIT_CHECK(t, false, !memcmp(a, b, n), __VA_ARGS__)

#endif
