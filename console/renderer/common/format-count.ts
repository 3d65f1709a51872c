const indianGrouping = new Intl.NumberFormat('en-IN');

/** 1,23,456 in every language, as rupees are shown. */
export const formatCount = (count: number) => indianGrouping.format(count);
