/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What spxctl --version and spxctl info show. */
#ifndef _SPXCTL_VERSION_H
#define _SPXCTL_VERSION_H

#define SPX_VERSION	"0.1.0"

#endif
