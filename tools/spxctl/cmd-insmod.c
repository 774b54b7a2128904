// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* insmod: what is verified and what is loaded is one sealed file, which nobody can change. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "command.h"
#include "file.h"
#include "modfile.h"
#include "report.h"

#define SEALS	(F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL)

/* Returns the file, and in @image its bytes as they are once sealed. */
static int seal(const struct spx_modfile *module, struct spx_span *image)
{
	int fd = memfd_create("spxctl-module", MFD_CLOEXEC | MFD_ALLOW_SEALING);
	off_t size;

	if (fd < 0 || spx_write_fully(fd, spx_bytes_span(&module->image)) ||
	    fcntl(fd, F_ADD_SEALS, SEALS))
		spx_die("cannot make a sealed copy of %s: %m", module->name);
	size = lseek(fd, 0, SEEK_END);
	image->len = size;
	image->data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0) : "";
	if (size < 0 || image->data == MAP_FAILED || lseek(fd, 0, SEEK_SET))
		spx_die("cannot read the sealed copy of %s: %m", module->name);
	return fd;
}

/* The kernel splits at blanks, except between double quotes. */
static void add_parameter(struct spx_bytes *line, const char *parameter)
{
	const char *quote = strpbrk(parameter, " \t\n") && !strchr(parameter, '"') &&
			    strcspn(parameter, "=") < strcspn(parameter, " \t\n") ? "\"" : "";

	if (line->len)
		spx_bytes_add_text(line, " ");
	spx_bytes_add_text(line, quote);
	spx_bytes_add_text(line, parameter);
	spx_bytes_add_text(line, quote);
}

static const char *explain(int err)
{
	switch (err) {
	case EEXIST:
		return "a module of that name is already loaded: remove it with rmmod";
	case EPERM:
		return "not permitted: it takes root, no lockdown and kernel.modules_disabled=0";
	case ENOENT:
		return "it needs another module: load those in modinfo -F depends, or see dmesg";
	case ENOEXEC:
		return "it was built for another kernel: compare modinfo -F vermagic and uname -r";
	case EINVAL:
		return "a parameter is wrong, or it was built for another kernel: see dmesg";
	case EKEYREJECTED:
	case ENOKEY:
		return "the kernel enforces signatures itself, and does not trust this one";
	case ENOSYS:
		return "this kernel does not load modules";
	}
	return strerror(err);
}

int spx_run_insmod(const struct spx_args *args)
{
	const struct spx_trust *trust = spx_trust_open(args);
	struct spx_result result = {};
	struct spx_bytes parameters = {};
	struct spx_modfile module;
	struct spx_span image;
	int status, fd, i;

	status = spx_modfile_read(&module, args->operands[0]);
	if (status)
		return status;
	fd = seal(&module, &image);
	spx_bytes_free(&module.image);
	status = spx_modfile_verify(&module, image, trust, &result);
	if (status)
		return status;

	for (i = 1; i < args->count; i++)
		add_parameter(&parameters, args->operands[i]);
	if (syscall(SYS_finit_module, fd, spx_bytes_text(&parameters), 0))
		spx_die("%s has a good signature, but does not load: %s", module.name,
			explain(errno));
	/* With one key, it is silent as insmod is. */
	if (args->keys.count != 1 || args->cas.count)
		spx_result_report(args, module.name, &result);
	return SPX_DONE;
}
