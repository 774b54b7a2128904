/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The little that plugin.c uses of QEMU's interface, whose header Debian does not ship. */
#ifndef _SECRETS_QEMU_PLUGIN_H
#define _SECRETS_QEMU_PLUGIN_H

#include <linux/types.h>

#define NO_REGISTERS		0
#define LOADS_AND_STORES	3

size_t qemu_plugin_tb_n_insns(const void *tb);
void *qemu_plugin_tb_get_insn(const void *tb, size_t index);
u64 qemu_plugin_insn_vaddr(const void *insn);
void *qemu_plugin_insn_haddr(const void *insn);
const char *qemu_plugin_insn_symbol(const void *insn);
void qemu_plugin_register_vcpu_tb_trans_cb(u64 id, void (*cb)(u64, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *tb, void (*cb)(unsigned int, void *),
					  int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(void *insn, void (*cb)(unsigned int, u32, u64, void *),
				      int flags, int accesses, void *data);
void qemu_plugin_register_vcpu_syscall_cb(u64 id, void (*cb)(u64, unsigned int, s64, u64, u64,
							     u64, u64, u64, u64, u64, u64));
int qemu_plugin_install(u64 id, const void *info, int argc, char **argv);

#endif
