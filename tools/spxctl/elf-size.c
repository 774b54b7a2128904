// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <elf.h>
#include <linux/kernel.h>
#include <stdint.h>

#include "elf-size.h"

static u64 get_number(const u8 *file, const u8 *at, size_t size)
{
	u64 value = 0;
	size_t i;

	for (i = 0; i < size; i++)
		value = value << 8 | at[file[EI_DATA] == ELFDATA2MSB ? i : size - 1 - i];
	return value;
}

/* A build host signs modules of any word size and byte order. */
#define MEMBER(file, at, type, member) \
	get_number(file, (at) + offsetof(type, member), sizeof(((type *)0)->member))
#define FIELD(file, at, type, member)						\
	((file)[EI_CLASS] == ELFCLASS32 ? MEMBER(file, at, Elf32_##type, member) :	\
					  MEMBER(file, at, Elf64_##type, member))

static u64 end_of(u64 offset, u64 size)
{
	return offset + size < offset ? UINT64_MAX : offset + size;
}

u64 spx_elf_size(struct spx_span file)
{
	const u8 *elf = file.data, *section;
	u64 table, count, entry, end, i;
	struct spx_span rest = file;

	if (!spx_span_eat(&rest, ELFMAG))
		return 0;
	if (file.len < sizeof(Elf64_Ehdr))
		return sizeof(Elf64_Ehdr);
	if (FIELD(elf, elf, Ehdr, e_type) != ET_REL)
		return 0;

	table = FIELD(elf, elf, Ehdr, e_shoff);
	count = FIELD(elf, elf, Ehdr, e_shnum);
	entry = elf[EI_CLASS] == ELFCLASS32 ? sizeof(Elf32_Shdr) : sizeof(Elf64_Shdr);
	end = end_of(table, count * entry);
	for (i = 0; i < count && end <= file.len; i++) {
		section = elf + table + i * entry;
		if (FIELD(elf, section, Shdr, sh_type) != SHT_NOBITS)
			end = max(end, end_of(FIELD(elf, section, Shdr, sh_offset),
					      FIELD(elf, section, Shdr, sh_size)));
	}
	return end;
}
