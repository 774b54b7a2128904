/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_PRINTK_H
#define _SHIM_LINUX_PRINTK_H

#define pr_debug(...)	((void)0)

#endif
