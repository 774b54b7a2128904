/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* How long an ELF object says that it is, which tells a cut file from an unsigned one. */
#ifndef _SPXCTL_ELF_SIZE_H
#define _SPXCTL_ELF_SIZE_H

#include "bytes.h"

/* Returns 0 unless @file starts as a relocatable object does. May exceed @file's length. */
u64 spx_elf_size(struct spx_span file);

#endif
