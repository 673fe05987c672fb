"""From a subject to grey values and labels, in torch."""
