/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What "openssl cms -sign" signs without -binary: not the file, but its form as MIME text. */
#ifndef _SPXCTL_TEXT_MODE_H
#define _SPXCTL_TEXT_MODE_H

#include "cms.h"
#include "input.h"

/* Whether @key signed that form of @file, which must be able to seek. */
bool spx_signed_as_text(const struct spx_cms *cms, const struct spx_trust *trust,
			const struct spx_input *file);

#endif
