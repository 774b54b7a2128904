/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Comes before every file: what the kernel must have, and small differences. */
#ifndef _SPX_COMPAT_H
#define _SPX_COMPAT_H

#if !(defined(CONFIG_ARM64) || defined(CONFIG_ARM)) || defined(CONFIG_CPU_BIG_ENDIAN)
#error "sphincsplus needs a little-endian Arm kernel: set KDIR to the headers of one"
#endif
#ifndef CONFIG_KERNEL_MODE_NEON
#error "sphincsplus needs a kernel with CONFIG_KERNEL_MODE_NEON"
#endif
#ifndef CONFIG_ASYMMETRIC_KEY_TYPE
#error "sphincsplus needs a kernel with CONFIG_ASYMMETRIC_KEY_TYPE"
#endif
#if defined(SPX_HAVE_SIG_ALG) && !IS_ENABLED(CONFIG_CRYPTO_SIG2)
#error "sphincsplus needs a kernel with CONFIG_CRYPTO_SIG"
#endif
#if !defined(SPX_HAVE_SIG_ALG) && !IS_ENABLED(CONFIG_CRYPTO_AKCIPHER2)
#error "sphincsplus needs a kernel with CONFIG_CRYPTO_AKCIPHER"
#endif

#ifdef SPX_HAVE_NS_STRING
#define SPX_KUNIT_NAMESPACE	"EXPORTED_FOR_KUNIT_TESTING"
#else
#define SPX_KUNIT_NAMESPACE	EXPORTED_FOR_KUNIT_TESTING
#endif

/* A queue was bound to CPUs by default before there was a flag for it. */
#ifndef SPX_HAVE_WQ_PERCPU
#define WQ_PERCPU 0
#endif

#endif
