/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_LINUX_LINKAGE_H
#define _SHIM_LINUX_LINKAGE_H

#ifdef __aarch64__
/* As in the kernel, a function starts with "bti c". */
#define SYM_FUNC_START(name)	.globl name; .balign 4; name: hint 34
#else
#define SYM_FUNC_START(name)	.globl name; .balign 4; name:
#endif
#define SYM_FUNC_END(name)	.type name, %function; .size name, . - name

#endif
