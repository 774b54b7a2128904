// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* What the KUnit module may call below the public interface. */
#include <kunit/visibility.h>
#include <linux/export.h>

#include "../hash/select.h"
#include "../slh/hypertree.h"
#include "../keyfile/keyctl-options.h"
#include "../keyfile/keyfile.h"
#include "../keyfile/pem.h"
#include "../family/masked.h"
#include "../selftest.h"
#include "../slh/slh.h"
#include "../slh/wots.h"
#include "module.h"

EXPORT_SYMBOL_IF_KUNIT(spx_backend_find);
EXPORT_SYMBOL_IF_KUNIT(spx_backend_list);
EXPORT_SYMBOL_IF_KUNIT(spx_backends_for_core);
EXPORT_SYMBOL_IF_KUNIT(spx_buffer_init);
EXPORT_SYMBOL_IF_KUNIT(spx_cache_alloc);
EXPORT_SYMBOL_IF_KUNIT(spx_cache_find);
EXPORT_SYMBOL_IF_KUNIT(spx_cache_free);
EXPORT_SYMBOL_IF_KUNIT(spx_cache_offer);
EXPORT_SYMBOL_IF_KUNIT(spx_cache_settle);
EXPORT_SYMBOL_IF_KUNIT(spx_cert_describe);
EXPORT_SYMBOL_IF_KUNIT(spx_cert_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_chosen_backends);
EXPORT_SYMBOL_IF_KUNIT(spx_cpu_features);
EXPORT_SYMBOL_IF_KUNIT(spx_der_bits);
EXPORT_SYMBOL_IF_KUNIT(spx_der_element);
EXPORT_SYMBOL_IF_KUNIT(spx_der_read);
EXPORT_SYMBOL_IF_KUNIT(spx_keyctl_options_parse);
EXPORT_SYMBOL_IF_KUNIT(spx_fors_select);
EXPORT_SYMBOL_IF_KUNIT(spx_fors_tile);
EXPORT_SYMBOL_IF_KUNIT(spx_generic_backends);
EXPORT_SYMBOL_IF_KUNIT(spx_hash_name);
EXPORT_SYMBOL_IF_KUNIT(spx_hash_pretend);
EXPORT_SYMBOL_IF_KUNIT(spx_key_create);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_load);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_parse);
EXPORT_SYMBOL_IF_KUNIT(spx_keyfile_release);
EXPORT_SYMBOL_IF_KUNIT(spx_masked_import);
EXPORT_SYMBOL_IF_KUNIT(spx_message_init);
EXPORT_SYMBOL_IF_KUNIT(spx_operation_begin);
EXPORT_SYMBOL_IF_KUNIT(spx_operation_end);
EXPORT_SYMBOL_IF_KUNIT(spx_params_find);
EXPORT_SYMBOL_IF_KUNIT(spx_pem_decode);
EXPORT_SYMBOL_IF_KUNIT(spx_pem_next);
EXPORT_SYMBOL_IF_KUNIT(spx_prehash_find);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_close);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_open);
EXPORT_SYMBOL_IF_KUNIT(spx_slice_renew);
EXPORT_SYMBOL_IF_KUNIT(spx_selftest);
EXPORT_SYMBOL_IF_KUNIT(spx_sets);
EXPORT_SYMBOL_IF_KUNIT(spx_sha2_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_sha2_final);
EXPORT_SYMBOL_IF_KUNIT(spx_sha2_init);
EXPORT_SYMBOL_IF_KUNIT(spx_sha2_update);
EXPORT_SYMBOL_IF_KUNIT(spx_sign_reader);
EXPORT_SYMBOL_IF_KUNIT(spx_slh_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_slh_sign);
EXPORT_SYMBOL_IF_KUNIT(spx_sponge_absorb);
EXPORT_SYMBOL_IF_KUNIT(spx_sponge_digest);
EXPORT_SYMBOL_IF_KUNIT(spx_sponge_final);
EXPORT_SYMBOL_IF_KUNIT(spx_sponge_init);
EXPORT_SYMBOL_IF_KUNIT(spx_stack_wipe);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_get);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_put);
EXPORT_SYMBOL_IF_KUNIT(spx_workers_run);
EXPORT_SYMBOL_IF_KUNIT(spx_v31_sets);
EXPORT_SYMBOL_IF_KUNIT(spx_verify_reader);
EXPORT_SYMBOL_IF_KUNIT(spx_workspace_init);
EXPORT_SYMBOL_IF_KUNIT(spx_wots_pk_gen);
EXPORT_SYMBOL_IF_KUNIT(spx_wots_sign);
