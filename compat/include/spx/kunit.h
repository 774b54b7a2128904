/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* KUnit, with the macros that came after 6.6. */
#ifndef _SPX_COMPAT_KUNIT_H
#define _SPX_COMPAT_KUNIT_H

#include <kunit/test.h>

#ifndef KUNIT_ASSERT_MEMEQ
#define KUNIT_ASSERT_MEMEQ(test, a, b, len)	KUNIT_ASSERT_EQ(test, memcmp(a, b, len), 0)
#endif

#ifndef KUNIT_DEFINE_ACTION_WRAPPER
#define KUNIT_DEFINE_ACTION_WRAPPER(action, fn, type)	\
	static void action(void *resource)		\
	{						\
		fn((type)resource);			\
	}
#endif

#endif
