// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What every call of the library shares: its options, and its errors in words. */
#include <linux/kernel.h>
#include <linux/string.h>

#include "internal.h"

/* More than any release will have, and little enough to catch a size that was never set. */
#define MAX_OPTIONS_SIZE	4096

int spx_options_read(struct spx_options *options, const struct spx_options *given)
{
	size_t i;

	*options = (struct spx_options)SPX_OPTIONS_INIT;
	if (given) {
		if (given->size < sizeof(*given) || given->size > MAX_OPTIONS_SIZE)
			return -EINVAL;
		/* A program from a later release works here while it leaves its members at 0. */
		for (i = sizeof(*given); i < given->size; i++)
			if (((const u8 *)given)[i])
				return -EINVAL;
		*options = *given;
	}
	if (options->threads == SPX_ALL_CPUS)
		options->threads = spx_usable_cpus();
	options->threads = options->threads ?: 1;
	return options->flags & ~(SPX_DETERMINISTIC | SPX_IS_DIGEST | SPX_INTERNAL) ? -EINVAL : 0;
}

const char *spx_strerror(int error)
{
	switch (error) {
	case -EBADMSG:
		return "the data is damaged, or is not an SLH-DSA key in PEM or DER";
	case -EINVAL:
		return "an option or a length is wrong";
	case -EIO:
		return "the result failed a check, which means a fault in memory or the CPU";
	case -EKEYREJECTED:
		return "the signature is bad, or the key is damaged";
	case -ENOKEY:
		return "the key has no private half";
	case -ENOMEM:
		return "out of memory";
	case -ENOPKG:
		return "the algorithm or the hash is unknown";
	case -EOPNOTSUPP:
		return "the key has no such mode or format";
	case -EOVERFLOW:
		return "the buffer for the result is too small";
	case -EPERM:
		return "a HashSLH-DSA key works only with the pre-hash that it names";
	case -ERANGE:
		return "the pre-hash is too short, and would weaken the key";
	case -ESTALE:
		return "the message changed while it was being signed";
	}
	return error < 0 ? "the reader or the system's randomness failed" : "success";
}
