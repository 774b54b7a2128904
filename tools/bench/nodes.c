// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* F and H of SPHINCS-256 in full lanes, with the mask, as its signer calls them. */
#include <string.h>

#include "hashes.h"
#include "signers.h"
#include "sphincsplus/family/nodes.h"
#include "works.h"

/* Every number of lanes that a backend has divides this. */
#define NODES	120

static struct spx_node_hasher hasher;
static u8 out[NODES * SPX_NODE_SIZE];

static void hash(const struct spx_row *row, u8 *to)
{
	spx_nodes_hash(&hasher, to, spx_long_message + 2 * SPX_NODE_SIZE, spx_long_message,
		       row->len / SPX_NODE_SIZE, NODES);
}

static void stop(const struct spx_row *row)
{
	spx_nodes_close(&hasher);
	memset(&hasher, 0, sizeof(hasher));
}

static int start(const struct spx_row *row)
{
	spx_long_message_start();
	memset(out, 0, sizeof(out));
	spx_nodes_open(&hasher, row->set->node_family, &row->core->backends, NULL);
	return 0;
}

static int run(const struct spx_row *row)
{
	hash(row, out);
	return hasher.slice.err;
}

static bool check(const struct spx_row *row)
{
	struct spx_setup portable = spx_portable_setup(row->set);
	u8 right[sizeof(out)];

	stop(row);
	spx_nodes_open(&hasher, row->set->node_family, portable.backends, portable.node_backend);
	hash(row, right);
	return !memcmp(out, right, sizeof(out));
}

const struct spx_work spx_nodes_work = {
	.start = start,
	.run = run,
	.check = check,
	.stop = stop,
	.units = NODES,
};
