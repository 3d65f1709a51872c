interface TextNamespaces {
  review: typeof import('../en/review.json');
}
