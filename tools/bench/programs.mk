# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause

bench-common := $(filter-out %/main.o %openssl.o, \
	$(patsubst $(root)/%.c,%.o,$(sort $(wildcard $(root)/tools/bench/*.c))))

# For a program that calls spx_bench_main(): $(call objects,$(bench-objects)).
# A static one cannot load OpenSSL, and takes bench-static-objects instead.
bench-objects := $(bench-common) tools/bench/openssl.o
bench-static-objects := $(bench-common) tools/bench/no-openssl.o

# The modelled column. Each figure is on a line of its own, as "NAME": CYCLES.
$(O)/obj/tools/bench/modelled.inc: $(addprefix $(root)/scripts/model/,baseline.json figures.json)
	@mkdir -p $(@D)
	sed -n 's/^ *\(".*"\): *\([0-9][0-9.]*\),\?$$/{ \1, \2 },/p' $^ >$@
$(O)/obj/tools/bench/modelled.o: $(O)/obj/tools/bench/modelled.inc
$(O)/obj/tools/bench/modelled.o: flags += -I$(O)/obj/tools/bench

programs += spx-bench spx-bench-dynamic
$(O)/spx-bench: $(call objects,tools/bench/main.o $(bench-static-objects)) $(library)
	$(link) $(if $(SANITIZE),,-static)
$(O)/spx-bench-dynamic: $(call objects,tools/bench/main.o $(bench-objects)) $(library)
	$(link) -ldl
