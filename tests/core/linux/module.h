/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_MODULE_H
#define _SHIM_LINUX_MODULE_H

#define MODULE_IMPORT_NS(...)		extern int kunit_unused
#define MODULE_DESCRIPTION(...)	extern int kunit_unused
#define MODULE_LICENSE(...)		extern int kunit_unused

#endif
