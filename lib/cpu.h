/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef _SHIM_CPU_H
#define _SHIM_CPU_H

#include "sphincsplus/platform.h"

/* MIDR_EL1 of the core that is running, or 0 if it cannot be read. */
u32 spx_cpu_midr(void);

#endif
