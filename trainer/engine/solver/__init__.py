"""Exact values, edges and the chart."""
