/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The architecture's limits, feature bits and inline routines. */
#ifndef _SPX_ARCH_H
#define _SPX_ARCH_H

/* A test defines SPX_ARCH_GENERIC, so that the last of these is built too. */
#ifdef __aarch64__
#include "arm64/arch.h"
#elif defined(__arm__)
#include "arm/arch.h"
#elif defined(__x86_64__) && !defined(SPX_ARCH_GENERIC)
#include "x86/arch.h"
#else
#include "generic/arch.h"
#endif

#endif
