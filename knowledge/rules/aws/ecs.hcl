service = "Amazon ECS"

rule "ecs-container-name" {
  summary = "A service's load balancer names a container that its task definition does not have."
  on      = "aws_ecs_service.load_balancer"
  let {
    task  = linked(resource.task_definition, "aws_ecs_task_definition")
    names = [for container in json(task.container_definitions) : default(container.name, container.Name, unknown)]
  }
  require     = contains(names, self.container_name)
  message     = "${task} has no container ${self.container_name}; it has ${names}"
  suggest     = names
  real_errors = "The container … does not exist in the task definition"
  source      = "https://docs.aws.amazon.com/AmazonECS/latest/APIReference/API_LoadBalancer.html"
  example     = <<-EOT
    resource "aws_ecs_task_definition" "shop" {
      container_definitions = jsonencode([{ name = "storefront", image = "${aws_ecr_repository.shop.repository_url}:1" }])
    }
    resource "aws_ecs_service" "shop" {
      task_definition = aws_ecs_task_definition.shop.arn
      load_balancer {
  -     container_name = "store-front"
  +     container_name = "storefront"
  ?     container_name = var.unknown
      }
    }
  EOT
}
