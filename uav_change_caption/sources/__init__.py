"""Where frames come from: bags, videos, photo folders and the rendered flight."""
