/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* User space has no kCFI. */
#ifndef _SHIM_LINUX_CFI_TYPES_H
#define _SHIM_LINUX_CFI_TYPES_H

#define SYM_TYPED_FUNC_START	SYM_FUNC_START

#endif
