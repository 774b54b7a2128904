/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */

#define SCRATCH	rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11

	.text
	.globl	probe_call, probe_clear_scratch, probe_clear_vectors, probe_store_vectors

probe_call:
	.irp	r, rbx, rbp, r12, r13, r14, r15
	push	%\r
	xor	%\r, %\r
	.endr
	mov	%rsp, %rbx
	mov	%rdi, %rbp
	mov	%rsi, %rsp
	call	probe_clear_scratch
	call	*%rbp
	.set	at, 0
	.irp	r, SCRATCH
	mov	%\r, at(%rsp)
	.set	at, at + 8
	.endr
	mov	%rbx, %rsp
	.irp	r, r15, r14, r13, r12, rbp, rbx
	pop	%\r
	.endr
	ret

probe_clear_scratch:
	.irp	r, SCRATCH
	xor	%\r, %\r
	.endr
	ret

probe_clear_vectors:
	vzeroall
	ret

probe_store_vectors:
	.irp	r, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	vmovdqu	%ymm\r, 32 * \r(%rdi)
	.endr
	ret
