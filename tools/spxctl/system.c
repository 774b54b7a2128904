// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <stdio.h>
#include <string.h>

#include "compression.h"
#include "file.h"
#include "report.h"
#include "system.h"

#define MAX_CONFIG	(4 << 20)
#define MAX_VALUE	65536

static bool read_config(struct spx_system *system, const char *before, const char *release,
			const char *after)
{
	struct spx_bytes file = {}, *config = &system->config;
	const struct spx_codec *codec;
	int err;

	snprintf(system->config_path, sizeof(system->config_path), "%s%s%s", before, release,
		 after);
	spx_bytes_add_text(config, "\n");
	err = spx_file_read(system->config_path, MAX_CONFIG, &file);
	codec = spx_codec_of(spx_bytes_span(&file));
	if (!err && codec)
		err = spx_decompress(codec, spx_bytes_span(&file), MAX_CONFIG, config);
	else if (!err)
		spx_bytes_add(config, file.data, file.len);
	spx_bytes_free(&file);
	if (err || !strstr(spx_bytes_text(config), "\nCONFIG_"))
		spx_bytes_free(config);
	return config->len;
}

void spx_system_init(struct spx_system *system)
{
	const char *release = system->uts.release;

	*system = (struct spx_system){};
	if (uname(&system->uts))
		spx_die("uname failed: %m");
	if (!read_config(system, "/proc/config.gz", "", "") &&
	    !read_config(system, "/boot/config-", release, ""))
		read_config(system, "/lib/modules/", release, "/build/.config");
}

char spx_system_option(const struct spx_system *system, const char *name)
{
	const char *found;
	char line[96];

	if (!system->config.len)
		return 0;
	snprintf(line, sizeof(line), "\nCONFIG_%s=", name);
	found = strstr((const char *)system->config.data, line);
	return found ? found[strlen(line)] : 'n';
}

const char *spx_system_value(const char *path)
{
	static struct spx_bytes value;
	char *text;

	value.len = 0;
	if (spx_file_read(path, MAX_VALUE, &value))
		return "";
	text = spx_bytes_text(&value);
	text[strcspn(text, "\n")] = '\0';
	return text;
}
