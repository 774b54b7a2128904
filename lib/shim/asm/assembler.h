/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_ASM_ASSEMBLER_H
#define _SHIM_ASM_ASSEMBLER_H

/* The address of a symbol at any distance, in position-independent ARMv6 code. */
	.macro	adr_l, to, symbol
	ldr	\to, 2f
1:	add	\to, pc, \to
	b	3f
2:	.word	\symbol - (1b + 8)
3:
	.endm

#endif
