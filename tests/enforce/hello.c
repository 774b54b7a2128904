// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* A module to sign. It does nothing but load and unload. */
#include <linux/module.h>

MODULE_DESCRIPTION("Hello, signed world");
MODULE_LICENSE("Dual BSD/GPL");
