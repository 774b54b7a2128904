// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A changed length, or a changed digit of base64, seldom gets past the outermost
 * layer. So half of the mutations are made inside one DER element or PEM block,
 * and the layers around it are written again to fit.
 */
#include <stdlib.h>

#include "harness.h"
#include "libfuzzer.h"
#include "sphincsplus/keyfile/pem.h"
#include "tools/spxctl/encode.h"

#define MAX_GROWTH	160
#define MAX_DEPTH	32

static unsigned int state;

static unsigned int below(unsigned int limit)
{
	return rand_r(&state) % limit;
}

static void add_span(struct spx_bytes *out, const u8 *start, const u8 *end)
{
	spx_bytes_add(out, start, end - start);
}

static void mutate_bytes(struct spx_bytes *out, struct spx_span in)
{
	u8 *room = spx_bytes_room(out, in.len + MAX_GROWTH);

	memcpy(room, in.data, in.len);
	out->len += LLVMFuzzerMutate(room, in.len, in.len + MAX_GROWTH);
}

/* Each of these appends a mutant of @in. */
static void mutate_der(struct spx_bytes *out, struct spx_span in, unsigned int depth)
{
	struct spx_span rest = in, element, chosen = {}, content;
	unsigned int count = 0;
	size_t start;

	while (rest.len && spx_der_element(&rest, *rest.data, &element))
		if (!below(++count))
			chosen = element;
	if (!count || depth == MAX_DEPTH || !below(16))
		return mutate_bytes(out, in);

	add_span(out, in.data, chosen.data);
	switch (below(24)) {
	case 0:
		break;
	case 1:
		for (count = 2 + below(2) * below(20); count; count--)
			spx_bytes_add(out, chosen.data, chosen.len);
		break;
	default:
		spx_der_only(chosen, *chosen.data, &content);
		start = out->len;
		mutate_der(out, content, depth + 1);
		spx_wrap(out, start, *chosen.data);
	}
	add_span(out, chosen.data + chosen.len, in.data + in.len);
}

static void mutate_file(struct spx_bytes *out, struct spx_span in)
{
	struct spx_bytes der = {}, mutant = {}, label = {};
	struct spx_pem block, chosen;
	struct spx_span rest = in;
	unsigned int count = 0;
	ssize_t len = -1;

	while (spx_pem_next(&rest, &block) > 0)
		if (!below(++count))
			chosen = block;
	if (count)
		len = spx_pem_decode(&chosen, spx_bytes_room(&der, spx_pem_size(&chosen)));
	if (len < 0)
		return mutate_der(out, in, 0);

	mutate_der(&mutant, (struct spx_span){ der.data, len }, 0);
	spx_bytes_add(&label, chosen.label.data, chosen.label.len);
	add_span(out, in.data, chosen.label.data - strlen("-----BEGIN "));
	spx_put_pem(out, spx_bytes_text(&label), spx_bytes_span(&mutant));
	add_span(out, chosen.body.data + chosen.body.len + strlen("-----END -----") + label.len,
		 in.data + in.len);
}

size_t LLVMFuzzerCustomMutator(u8 *data, size_t size, size_t max_size, unsigned int seed)
{
	struct spx_bytes out = {};

	state = seed;
	if (below(2))
		mutate_file(&out, (struct spx_span){ data, size });
	if (out.len && out.len <= max_size) {
		memcpy(data, out.data, out.len);
		size = out.len;
	} else {
		size = LLVMFuzzerMutate(data, size, max_size);
	}
	spx_bytes_free_all();
	return size;
}
