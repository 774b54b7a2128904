// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What the KUnit module may call below the public interface. No other build has this file. */
#include <kunit/visibility.h>
#include <linux/export.h>

#include "../keyfile/keyfile.h"
#include "../selftest.h"
#include "../slh/wots.h"
#include "cycle-counter.h"
#include "module.h"

EXPORT_SYMBOL_IF_KUNIT(spx_backend_find);
EXPORT_SYMBOL_IF_KUNIT(spx_backends_for_core);
EXPORT_SYMBOL_IF_KUNIT(spx_buffer_init);
EXPORT_SYMBOL_IF_KUNIT(spx_cert_describe);
EXPORT_SYMBOL_IF_KUNIT(spx_cert_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_chosen_backends);
EXPORT_SYMBOL_IF_KUNIT(spx_cpu_features);
EXPORT_SYMBOL_IF_KUNIT(spx_cycle_counter_set);
EXPORT_SYMBOL_IF_KUNIT(spx_cycle_counter_wanted);
EXPORT_SYMBOL_IF_KUNIT(spx_generic_backends);
EXPORT_SYMBOL_IF_KUNIT(spx_hash_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_hashes);
EXPORT_SYMBOL_IF_KUNIT(spx_key_create);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_load);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_parse);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_release);
EXPORT_SYMBOL_IF_KUNIT(spx_message_init);
EXPORT_SYMBOL_IF_KUNIT(spx_prehash_find);
EXPORT_SYMBOL_IF_KUNIT(spx_scalar_backend);
EXPORT_SYMBOL_IF_KUNIT(spx_selftest);
EXPORT_SYMBOL_IF_KUNIT(spx_sets);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_avoid_simd);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_leave);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_renew);
EXPORT_SYMBOL_IF_KUNIT(spx_stack_wipe);
EXPORT_SYMBOL_IF_KUNIT(spx_test_backends);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_get);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_put);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_run);
EXPORT_SYMBOL_IF_KUNIT(spx_workspace_init);
EXPORT_SYMBOL_IF_KUNIT(spx_wots_pk_gen);
