// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/err.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "keyfile.h"

bool spx_keyfile_same_key(const struct spx_keyfile *a, const struct spx_keyfile *b)
{
	return a->params == b->params && a->form != SPX_KEY_NEW && b->form != SPX_KEY_NEW &&
	       spx_span_equal(spx_keyfile_public(a), spx_keyfile_public(b));
}

void spx_keyfile_release(struct spx_keyfile *file)
{
	kvfree(file->cert);
	kfree_sensitive(file->long_raw);
	memzero_explicit(file, sizeof(*file));
}

struct spx_key *spx_keyfile_load(struct spx_keyfile *file, const struct spx_setup *setup)
{
	struct spx_key *key = spx_key_create(file->params, file->form, spx_keyfile_raw(file),
					     spx_key_size(file->params, file->form), setup);

	if (!IS_ERR(key))
		key->only_prehash = file->only_prehash;
	else if (PTR_ERR(key) == -EKEYREJECTED)
		file->why = "the private key is damaged: its seeds do not give its root";
	return key;
}
