// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * What spxctl itself parses of a release: the list of digests, a subject's name, and the files
 * that --ca and --crl split up. No path from a list may leave the folder, and any text
 * must stay text in JSON.
 */
#include <stdlib.h>

#include "harness.h"
#include "tools/spxctl/checklist.h"
#include "tools/spxctl/fields.h"
#include "tools/spxctl/report.h"

static struct spx_list paths;
static struct spx_objects objects;

static int parse_list(const void *unused)
{
	spx_checklist_parse(&paths, input_file, "list");
	return SPX_DONE;
}

static int parse_name(const void *text)
{
	X509_NAME *name = spx_parse_name(text);

	require(X509_NAME_entry_count(name) > 0);
	X509_NAME_free(name);
	return SPX_DONE;
}

static int read_objects(const void *unused)
{
	spx_objects_read(&objects, INPUT_PATH);
	return SPX_DONE;
}

static bool check_list(void)
{
	struct spx_bytes framed = {};
	int i;

	paths = (struct spx_list){};
	if (run_step(parse_list, NULL))
		return false;
	require(paths.count > 0 && paths.count <= input_file.len / 66);
	for (i = 0; i < paths.count; i++) {
		framed.len = 0;
		spx_bytes_printf(&framed, "/%s/", paths.items[i]);
		require(framed.data[1] != '/' && !strstr(spx_bytes_text(&framed), "/../"));
	}
	return true;
}

/* Between its quotes, a string in JSON is plain ASCII, with no quote that ends it early. */
static void check_json(const char *text)
{
	FILE *out = stdout;
	size_t len, i;
	char *json;

	stdout = open_memstream(&json, &len);
	spx_as_json = true;
	spx_group(NULL, '[', NULL);
	spx_field(NULL, "%s", text);
	spx_group_end();
	fclose(stdout);
	stdout = out;
	for (i = 2; json[i] != '"'; i += json[i] == '\\' ? 2 : 1)
		require(json[i] >= ' ' && json[i] <= '~');
	require(!strcmp(json + i, "\"]\n"));
	free(json);
}

bool fuzz_one(struct spx_span input)
{
	struct spx_bytes text = {};
	bool taken = check_list();

	spx_bytes_add(&text, input.data, input.len);
	if (input.len && *input.data == '/')
		taken |= !run_step(parse_name, spx_bytes_text(&text));
	text.len = min_t(size_t, text.len, 64);
	check_json(spx_bytes_text(&text));

	objects = (struct spx_objects){};
	taken |= !run_step(read_objects, NULL) && sk_X509_num(objects.certs) > 0;
	spx_objects_free(&objects);
	return taken;
}
