/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The few registers of the PMU that the cycle counter touches, on arm64 and on 32-bit Arm. */
#ifndef _SPX_PMU_H
#define _SPX_PMU_H

#include <spx/pmu.h>

#ifdef CONFIG_ARM64

#define SPX_PMU_OPTION		"CONFIG_ARM_PMUV3"
#define SPX_PMU_ACCESS		ARMV8_PMU_USERENR_CR
/* The "long" format of the PMUv3 driver. Without it, perf lets 32 bits overflow. */
#define SPX_PMU_CONFIG1		BIT(0)
/* The cycle counter's bit in PMINTENSET_EL1. */
#define SPX_PMINTEN_CYCLES	BIT(31)

#define spx_pmu_read_access()		read_sysreg(pmuserenr_el0)
#define spx_pmu_write_access(bits)	write_sysreg(bits, pmuserenr_el0)
#define spx_pmu_read_filter()		read_sysreg(pmccfiltr_el0)

static inline bool spx_pmu_is_absent(void)
{
	u64 version = SYS_FIELD_GET(ID_AA64DFR0_EL1, PMUVer, read_sysreg(id_aa64dfr0_el1));

	return version == ID_AA64DFR0_EL1_PMUVer_NI || version == ID_AA64DFR0_EL1_PMUVer_IMP_DEF;
}

static inline void spx_pmu_restore_filter(u64 filter)
{
	unsigned long flags;

	local_irq_save(flags);
	/* perf enables the interrupt of each counter that it is using. */
	if (!(read_sysreg(pmintenset_el1) & SPX_PMINTEN_CYCLES))
		write_sysreg(filter, pmccfiltr_el0);
	local_irq_restore(flags);
}

#else

#include <asm/cp15.h>

#define SPX_PMU_OPTION		"CONFIG_HW_PERF_EVENTS"
/* PMUSERENR.EN opens the whole PMU, for writing too. ARMv7 has no narrower bit. */
#define SPX_PMU_ACCESS		BIT(0)
#define SPX_PMU_CONFIG1		0
#define SPX_PMUSERENR		__ACCESS_CP15(c9, 0, c14, 0)

#define spx_pmu_read_access()		read_sysreg(SPX_PMUSERENR)
#define spx_pmu_write_access(bits)	write_sysreg(bits, SPX_PMUSERENR)

/* A Cortex-A8 has no filter, and does not list its PMU. So only perf can tell if there is one. */
#define spx_pmu_is_absent()		false
#define spx_pmu_read_filter()		0

static inline void spx_pmu_restore_filter(u64 filter)
{
}

#endif
#endif
