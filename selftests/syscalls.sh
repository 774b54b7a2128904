#!/bin/sh
# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#
# Run the C tests, which call add_key(2) and keyctl(2), with the module loaded.

# shellcheck source=selftests/lib.sh
. "$(dirname "$0")/lib.sh"
need_module
"${SPX_SYSCALLS:-$here/syscalls}"
