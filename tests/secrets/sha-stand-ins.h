/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Neither Valgrind nor QEMU 7.2 runs the SHA instructions of x86-64. So the assembler puts
 * additions in their place, which read and write the same registers. The hashes are then
 * wrong, but all else in the backends is as the compiler made it.
 */
#ifndef _SECRETS_SHA_STAND_INS_H
#define _SECRETS_SHA_STAND_INS_H

asm(".macro sha256rnds2 w, from, to; paddd \\w, \\to; paddd \\from, \\to; .endm");
asm(".macro sha256msg1 from, to; paddd \\from, \\to; .endm");
asm(".macro sha256msg2 from, to; paddd \\from, \\to; .endm");

#endif
