const FEET_IN_A_YARD = 3;

export const yardsIn = (feet: number): number => feet / FEET_IN_A_YARD;
